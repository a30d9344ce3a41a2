// Files and pictures, on their way into the page and out of it.

/** PowerShell saves output as UTF-16. A file reader heeds the byte-order mark. */
export function textOf(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
  });
}

export function download(name: string, content: string): void {
  const href = URL.createObjectURL(new Blob([content]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** As an image, an SVG can run nothing. */
export async function svgImage(svg: string): Promise<HTMLImageElement> {
  const image = Object.assign(new Image(), {
    src: `data:image/svg+xml,${encodeURIComponent(svg)}`,
  });
  await image.decode();
  return image;
}

export async function asPng(svg: string): Promise<Blob> {
  const image = await svgImage(svg);
  const canvas = new OffscreenCanvas(image.width, image.height);
  canvas.getContext("2d")?.drawImage(image, 0, 0);
  return canvas.convertToBlob();
}
