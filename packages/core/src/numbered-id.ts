import { randomUUID } from "node:crypto";
import { SHORT_ID_PATTERN } from "@firefly/api";

// The id of a job or a message is a UUIDv7 whose last eight digits are its scrambled row number. Short ids therefore
// never collide, a mistyped id matches nothing, and neither form of id needs an index. A short id also has four random
// digits, so that a command meant for another instance does not match the job with the same number here.
const SCRAMBLE_MULTIPLIER = 0x9e3779b1;
const UNSCRAMBLE_MULTIPLIER = 0x0e8b2f51;

const ID_OR_SHORT_ID = new RegExp(`^(?:[\\da-f-]{24})?${SHORT_ID_PATTERN}$`, "i");

const HEX_BYTES = Array.from({ length: 256 }, (_, byte) => byte.toString(16).padStart(2, "0"));

/** Returns four hex digits of `value`, starting at bit `shift`. A lookup table is many times faster than `toString`. */
function toHex(value: number, shift: number): string {
  const digits = value / 2 ** shift;
  return `${HEX_BYTES[(digits >> 8) & 0xff]}${HEX_BYTES[digits & 0xff]}`;
}

export type IdGenerator = (number: number, nowMs: number) => string;

export function createNumberedId(number: number, nowMs: number, randomUuid: string = randomUUID()): string {
  const time = `${toHex(nowMs, 32)}${toHex(nowMs, 16)}-${toHex(nowMs, 0)}`;
  const scrambledNumber = Math.imul(number, SCRAMBLE_MULTIPLIER) >>> 0;
  return `${time}-7${randomUuid.slice(15, 28)}${toHex(scrambledNumber, 16)}${toHex(scrambledNumber, 0)}`;
}

/** Returns the row number encoded in an id or a short id, or undefined if `reference` is neither. */
export function parseRowNumber(reference: string): number | undefined {
  if (!ID_OR_SHORT_ID.test(reference)) return undefined;
  return Math.imul(Number.parseInt(reference.slice(-8), 16), UNSCRAMBLE_MULTIPLIER) >>> 0;
}
