// Node's zlib gives different bytes from one version, system and CPU to the next, and different bytes of user data
// restart a machine. This encoder (RFC 1951 with the fixed codes, RFC 1952) must therefore never change its output.

const WINDOW = 32_768;
const SHORTEST = 3;
const LONGEST = 258;
const CANDIDATES = 128;
const END_OF_BLOCK = 256;
/** No time, no name, and "unknown" for the system. */
const HEADER = [0x1f, 0x8b, 8, 0, 0, 0, 0, 0, 0, 0xff];

class Bits {
  public readonly bytes: number[] = [];
  private free = 0;

  /** Lowest bit first. */
  public number(value: number, width: number): void {
    for (let bit = 0; bit < width; bit++) {
      if (this.free === 0) this.bytes.push(0);
      this.free ||= 8;
      this.bytes[this.bytes.length - 1] |= ((value >> bit) & 1) << (8 - this.free--);
    }
  }

  /** Highest bit first. */
  public code(value: number, width: number): void {
    for (let bit = width - 1; bit >= 0; bit--) this.number(value >> bit, 1);
  }

  public symbol(symbol: number): void {
    if (symbol < 144) this.code(0x30 + symbol, 8);
    else if (symbol < 256) this.code(0x190 + symbol - 144, 9);
    else if (symbol < 280) this.code(symbol - 256, 7);
    else this.code(0xc0 + symbol - 280, 8);
  }

  public copy(length: number, distance: number): void {
    const extraBits = (value: number, kept: number): number => Math.max(0, 32 - Math.clz32(value) - kept);
    const [run, back] = [length - SHORTEST, distance - 1];
    const runBits = length === LONGEST ? 0 : extraBits(run, 3);
    this.symbol(length === LONGEST ? 285 : 257 + 4 * runBits + (run >> runBits));
    this.number(run, runBits);
    const backBits = extraBits(back, 2);
    this.code(2 * backBits + (back >> backBits), 5);
    this.number(back, backBits);
  }
}

function deflate(data: Buffer): number[] {
  const out = new Bits();
  // The last block, with the fixed codes.
  out.number(0b011, 3);
  const latest = new Map<number, number>();
  const previous = new Int32Array(data.length).fill(-1);
  for (let at = 0; at + SHORTEST <= data.length; at++) {
    const key = data.readUIntBE(at, SHORTEST);
    previous[at] = latest.get(key) ?? -1;
    latest.set(key, at);
  }
  for (let at = 0; at < data.length;) {
    let [length, distance] = [1, 0];
    let from = previous[at];
    for (let tries = 0; from >= 0 && at - from <= WINDOW && tries < CANDIDATES; tries++, from = previous[from]) {
      let same = SHORTEST;
      while (same < LONGEST && at + same < data.length && data[from + same] === data[at + same]) same++;
      if (same > length) [length, distance] = [same, at - from];
    }
    if (distance === 0) out.symbol(data[at]);
    else out.copy(length, distance);
    at += length;
  }
  out.symbol(END_OF_BLOCK);
  return out.bytes;
}

function crc32(data: Buffer): number {
  let crc = ~0;
  for (const byte of data) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return ~crc >>> 0;
}

/** Gzip whose bytes depend on nothing but the input. */
export function stableGzip(data: Buffer): Buffer {
  const trailer = Buffer.alloc(8);
  trailer.writeUInt32LE(crc32(data), 0);
  trailer.writeUInt32LE(data.length, 4);
  return Buffer.concat([Buffer.from(HEADER), Buffer.from(deflate(data)), trailer]);
}
