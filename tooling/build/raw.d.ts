/** Kernel files are imported as text, in the spelling that Vite understands too. */
declare module '*?raw' {
  const text: string;
  export default text;
}
