/** Builds the emulator if need be, and gives the environment variables that make `cuda()` open it. */
export function emulatorEnv(): Record<string, string>;
