// Writes a zip archive (PKWARE's APPNOTE, section 4.3). The browser does the compressing.

export const MOST_FILES = 0xffff;

const VERSION = 20;
const UTF8_NAMES = 0x800;
const DEFLATE = 8;
const FIRST_OF_JANUARY_1980 = 0x21;

const u16 = (value) => Uint8Array.of(value, value >>> 8);
const u32 = (value) => Uint8Array.of(value, value >>> 8, value >>> 16, value >>> 24);
const zeros = (count) => new Uint8Array(count);
const sizeOf = (parts) => parts.reduce((sum, part) => sum + part.byteLength, 0);

/** One entry. A gzip stream is a 10-byte header, the deflated data, its CRC-32 and its size. */
export async function packed(path, blob) {
  const gzip = await new Response(blob.stream().pipeThrough(new CompressionStream("gzip"))).arrayBuffer();
  const name = new TextEncoder().encode(path);
  const data = gzip.slice(10, -8);
  const header = [
    u16(VERSION), u16(UTF8_NAMES), u16(DEFLATE), u16(0), u16(FIRST_OF_JANUARY_1980),
    gzip.slice(-8, -4), u32(data.byteLength), gzip.slice(-4), u16(name.length), u16(0),
  ];
  return { name, header, body: [u32(0x04034b50), ...header, name, data] };
}

export function zip(entries) {
  let offset = 0;
  const listing = entries.flatMap(({ name, header, body }) => {
    const record = [u32(0x02014b50), u16(VERSION), ...header, zeros(10), u32(offset), name];
    offset += sizeOf(body);
    return record;
  });
  const count = u16(entries.length);
  const end = [u32(0x06054b50), zeros(4), count, count, u32(sizeOf(listing)), u32(offset), zeros(2)];
  return new Blob([...entries.flatMap(({ body }) => body), ...listing, ...end], { type: "application/zip" });
}
