// The bench runner's executable.
import { main } from './run/main';

process.exitCode = await main(process.argv.slice(2));
