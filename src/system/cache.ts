// Work that is kept between runs. An entry that is missing, damaged or out of reach is only a miss.

import { hash, randomUUID } from "node:crypto";
import {
  copyFileSync,
  linkSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { deserialize, serialize } from "node:v8";
import { crc32 } from "node:zlib";
import { unlessRefused } from "../base/unless-refused.js";
import { bytesOf } from "../text/stray-bytes.js";
import { copyFileTo } from "./descriptors.js";
import { MEGABYTE, packagePath } from "./files.js";

/** All that a piece of work depends on, as JSON. Large parts should be given by `digestOf`. */
export type Key = unknown[];

const MAX_BYTES = 1024 * MEGABYTE;
/** A small entry counts as this much, which also bounds their number. */
const LEAST_ENTRY_BYTES = 32 * 1024;
/** The folder may be one of the user's own, where nothing else is touched. */
const ENTRY = /^[0-9a-f-]{36,64}\.latih$/;
const CHECKSUM_BYTES = 4;

export function digestOf(content: string | Uint8Array): string {
  return hash("sha256", typeof content === "string" ? bytesOf(content) : content);
}

/** Changes whenever the file is replaced, without its being read. */
export function stampOf(path: string): string {
  // The link to an app from the Microsoft Store can be run, but not followed.
  const { size, mtimeMs, ctimeMs } = unlessRefused(() => statSync(path)) ?? lstatSync(path);
  return `${size} ${mtimeMs} ${ctimeMs}`;
}

export class Cache {
  private readonly version: string;
  /** Bytes written since the size was last checked. */
  private added = Infinity;

  constructor(
    readonly folder: string,
    private readonly maxBytes = MAX_BYTES,
  ) {
    this.version = stampOf(packagePath("dist", "latih.cjs"));
  }

  /** Makes the folder, so ask before work that is done only to be kept. */
  get isWritable(): boolean {
    return this.put(["trial"], (path) => writeFileSync(path, ""));
  }

  read<T>(key: Key): T | undefined {
    return this.get(key, (path) => {
      const entry = readFileSync(path);
      const content = entry.subarray(CHECKSUM_BYTES);
      return entry.readUInt32LE() === crc32(content, crc32(this.nameOf(key)))
        ? deserialize(content)
        : undefined;
    });
  }

  /** @param value is plain data, which may hold buffers, maps and sets. */
  write(key: Key, value: unknown): void {
    const content = serialize(value);
    const checksum = Buffer.alloc(CHECKSUM_BYTES);
    checksum.writeUInt32LE(crc32(content, crc32(this.nameOf(key))));
    this.put(key, (path) => {
      writeFileSync(path, checksum);
      writeFileSync(path, content, { flag: "a" });
    });
  }

  /** For a file too large to hold in memory. */
  writeFile(key: Key, source: string): void {
    if (this.put([key, "file"], (path) => share(source, path))) this.write(key, checksumOf(source));
  }

  /** Puts what `writeFile` kept at `target`, where it must only be read. */
  restoreFile(key: Key, target: string): boolean {
    const checksum = this.read<number>(key);
    if (checksum === undefined) return false;
    const isSound = this.get([key, "file"], (path) => {
      share(path, target);
      return checksumOf(target) === checksum;
    });
    if (!isSound) rmSync(target, { force: true });
    return isSound === true;
  }

  private nameOf(key: Key): string {
    return `${digestOf(JSON.stringify([this.version, key]))}.latih`;
  }

  private get<T>(key: Key, open: (path: string) => T): T | undefined {
    const path = join(this.folder, this.nameOf(key));
    const found = unlessRefused(() => open(path));
    if (found !== undefined) unlessRefused(() => utimesSync(path, new Date(), new Date()));
    return found;
  }

  /** An entry appears whole, by a rename, so that runs can share the folder. */
  private put(key: Key, create: (path: string) => void): boolean {
    const draft = join(this.folder, `${randomUUID()}.latih`);
    const size = unlessRefused(() => {
      mkdirSync(this.folder, { recursive: true, mode: 0o700 });
      create(draft);
      const { size } = statSync(draft);
      renameSync(draft, join(this.folder, this.nameOf(key)));
      return size;
    });
    if (size === undefined) unlessRefused(() => rmSync(draft));
    else this.added += Math.max(size, LEAST_ENTRY_BYTES);
    if (size !== undefined && this.added > this.maxBytes / 8) unlessRefused(() => this.trim());
    return size !== undefined;
  }

  /** Drops what was used longest ago, and leaves room for what is added before the next look. */
  private trim(): void {
    this.added = 0;
    const entries = readdirSync(this.folder)
      .filter((name) => ENTRY.test(name))
      .flatMap((name) => {
        const path = join(this.folder, name);
        const stats = statSync(path, { throwIfNoEntry: false });
        return stats ? [{ path, size: stats.size, usedAt: stats.mtimeMs }] : [];
      });
    let room = (this.maxBytes * 7) / 8;
    for (const { path, size } of entries.sort((a, b) => b.usedAt - a.usedAt)) {
      room -= Math.max(size, LEAST_ENTRY_BYTES);
      if (room < 0) unlessRefused(() => rmSync(path));
    }
  }
}

/** What was kept under the key, or else what `make` gives, which is then kept. */
export function recall<T>(cache: Cache | undefined, key: Key, make: () => T): T {
  const kept = cache?.read<T>(key);
  if (kept !== undefined) return kept;
  const made = make();
  if (made !== undefined) cache?.write(key, made);
  return made;
}

/** A link costs nothing, but cannot lead to another disk. */
function share(source: string, target: string): void {
  try {
    linkSync(source, target);
  } catch {
    copyFileSync(source, target);
  }
}

function checksumOf(path: string): number {
  let checksum = 0;
  copyFileTo(path, (chunk) => {
    checksum = crc32(chunk, checksum);
  });
  return checksum;
}
