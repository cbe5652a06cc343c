import { generateKeyPairSync, verify } from "node:crypto";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { signRequest } from "../proof";
import { verifyDevice } from "./device";
import { CLOCK_TOLERANCE_MS } from "./nonces";
import { parseProof } from "./signed-request";

const NOW = 1_800_000_000_000;
const PROPERTY_OPTIONS = { seed: 1 };
const { publicKey, privateKey } = generateKeyPairSync("ed25519");

/** Strings that are valid in an HTTP header or request target. */
const headerValue = fc.stringMatching(/^[!-~]{1,30}$/);
const optionalHeaderValue = fc.oneof(fc.constant(""), headerValue);

const requests = fc.record({
  method: fc.constantFrom("GET", "POST"),
  target: headerValue,
  token: headerValue,
  session: optionalHeaderValue,
  idempotencyKey: optionalHeaderValue,
  body: fc.string({ unit: "binary" }),
  device: fc.option(headerValue, { nil: undefined }),
});

/** Signs `request`, and returns its headers, method, target and body in one flat object. */
function buildSignedRequest(request, time = NOW) {
  const { method, target, body } = request;
  return {
    "idempotency-key": "",
    "x-bridge-device": "",
    ...signRequest(request, privateKey, time),
    method,
    target,
    body,
  };
}

function isAccepted({ method, target, body, ...headers }) {
  try {
    const { text, signature } = parseProof(
      { method, target, body: Buffer.from(body), header: (name) => headers[name] },
      NOW,
    );
    return verify(null, text, publicKey, signature);
  } catch (error) {
    expect(error.code).toBe("KEY_PROOF_INVALID");
    return false;
  }
}

test("a signed request is accepted only while its timestamp is within the clock tolerance", async () => {
  const skews = fc.tuple(
    fc.constantFrom(-CLOCK_TOLERANCE_MS, 0, CLOCK_TOLERANCE_MS),
    fc.integer({ min: -2, max: 2 }),
  );

  await fc.assert(
    fc.property(requests, skews, (request, [boundaryMs, offsetMs]) => {
      expect(isAccepted(buildSignedRequest(request, NOW + boundaryMs + offsetMs))).toBe(
        Math.abs(boundaryMs + offsetMs) <= CLOCK_TOLERANCE_MS,
      );
    }),
    PROPERTY_OPTIONS,
  );
});

test("no part of a signed request can be changed, omitted, or swapped with another", async () => {
  await fc.assert(
    fc.property(requests, headerValue, (request, otherValue) => {
      const parts = buildSignedRequest(request);
      for (const [name, value] of Object.entries(parts)) {
        const changes = [otherValue, value + otherValue, value.slice(1), ""].filter(
          (changed) => changed !== value,
        );
        for (const changed of changes) expect(isAccepted({ ...parts, [name]: changed }), name).toBe(false);
      }
      const { session, idempotencyKey } = request;
      const swapped = { ...parts, "x-bridge-session": idempotencyKey, "idempotency-key": session };
      expect(isAccepted(swapped)).toBe(session === idempotencyKey);
    }),
    { ...PROPERTY_OPTIONS, numRuns: 15 },
  );
});

const devices = fc.record({
  os: fc.constantFrom("linux", "darwin"),
  machine: fc.constantFrom("a".repeat(64), "b".repeat(64)),
  installation: fc.constantFrom(
    "00000000-0000-4000-8000-00000000000a",
    "00000000-0000-4000-8000-00000000000b",
  ),
});

test("a device header is accepted only for the enrolled device, with any key order and spacing", async () => {
  const keyOrders = fc.shuffledSubarray(["os", "machine", "installation"], { minLength: 3 });

  await fc.assert(
    fc.property(devices, devices, keyOrders, fc.nat(2), (enrolled, presented, keys, indent) => {
      const verifyHeader = () =>
        verifyDevice({ unbound: false, device: enrolled }, JSON.stringify(presented, keys, indent));

      if (keys.every((key) => enrolled[key] === presented[key])) expect(verifyHeader()).toEqual(enrolled);
      else expect(verifyHeader).toThrow(expect.objectContaining({ code: "DEVICE_MISMATCH" }));
    }),
    PROPERTY_OPTIONS,
  );
});

test("any other device header value is rejected as malformed", async () => {
  const corruptedHeaders = fc
    .tuple(devices, fc.constantFrom("os", "machine", "installation", "more"), fc.jsonValue())
    .map(([device, key, value]) => JSON.stringify({ ...device, [key]: value }));

  await fc.assert(
    fc.property(fc.oneof(fc.string(), fc.json(), corruptedHeaders), (header) => {
      expect(() => verifyDevice({ unbound: false, device: null }, header)).toThrow(
        expect.objectContaining({ code: "DEVICE_BINDING_INVALID" }),
      );
    }),
    PROPERTY_OPTIONS,
  );
});
