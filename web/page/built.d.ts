// What web/build makes before it bundles the script.

declare module "built/module.gz" {
  const base64: string;
  export default base64;
}

declare module "built/worker.txt" {
  const source: string;
  export default source;
}

declare module "built/mazejudge_web.js" {
  export function initSync(options: { module: WebAssembly.Module }): void;
  export function respond(request: string): string;
}
