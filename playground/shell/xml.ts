/** The text of an XML file, in the encoding that it declares. Many BulletML patterns are in Shift_JIS. */
export async function xmlTextOf(file: File): Promise<string> {
  // Loaded here, since it is large and few visitors bring a file.
  const { getEncoding } = await import("encoding-sniffer/sniffer");
  const bytes = new Uint8Array(await file.arrayBuffer());
  return new TextDecoder(getEncoding(bytes, { defaultEncoding: "utf-8" })).decode(bytes);
}
