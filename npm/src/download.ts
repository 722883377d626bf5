export async function download(url: URL | string): Promise<Uint8Array<ArrayBuffer>> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`the server answers ${response.status}`);
  // Many servers answer for any missing file with their front page.
  if (response.headers.get("content-type")?.startsWith("text/html"))
    throw new Error("the server answers with a web page");
  return new Uint8Array(await response.arrayBuffer());
}
