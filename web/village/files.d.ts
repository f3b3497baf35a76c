/** The bundler turns these files into text. */

declare module "*.css" {
  const text: string;
  export default text;
}

declare module "*.htn" {
  const text: string;
  export default text;
}
