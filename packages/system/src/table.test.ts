import { describe, expect, test } from "vitest";
import { parsePs, parseWindowsListing } from "./table";

describe("a listing from ps", () => {
  const entries = parsePs(
    [
      "    1     0     1 Ss   Tue Jan  1 09:00:00 2030     /sbin/launchd",
      "  501     1   501 S+   Sat Jan 12 10:30:05 2030     node my cli.js FIREFLY_ATTEMPT=abc HOME=/Users/me",
      "  502   501   501 Z+   Sat Jan 12 10:30:06 2030     <defunct>",
      "  503   501   503 R    Sat Jan 12 10:30:07 2030     sleep 9 FIREFLY_ATTEMPT=abc",
      "  504     1   504 S    Sat Jan 12 10:30:08 2030     sh FIREFLY_ATTEMPT=abcd NOT_FIREFLY_ATTEMPT=abc",
      "",
    ].join("\n"),
  );

  test("parses each live process and omits zombies", () => {
    expect(entries).toMatchObject([
      { pid: 1, parentPid: 0, groupId: 1, startTime: "Tue Jan  1 09:00:00 2030" },
      { pid: 501, parentPid: 1, groupId: 501, startTime: "Sat Jan 12 10:30:05 2030" },
      { pid: 503, parentPid: 501, groupId: 503 },
      { pid: 504, parentPid: 1, groupId: 504 },
    ]);
  });

  test("detects a marker only if both its name and its value match exactly", () => {
    expect(entries.filter((entry) => entry.hasMarker("abc")).map(({ pid }) => pid)).toEqual([501, 503]);
  });
});

describe("a listing from Windows", () => {
  test("parses each process with its exact start time, and skips other lines", () => {
    expect(parseWindowsListing("WARNING: slow\r\n40 4 135379296000000001\r\n\r\n")).toMatchObject([
      { pid: 40, parentPid: 4, groupId: null, startTime: "135379296000000001" },
    ]);
  });

  test("does not treat an orphan as the child of a newer process that reused its parent's pid", () => {
    const listing = "40 4 135379296000000002\r\n41 40 135379296000000001\r\n42 40 135379296000000003\r\n";
    const children = parseWindowsListing(listing).filter(({ parentPid }) => parentPid === 40);
    expect(children).toMatchObject([{ pid: 42 }]);
  });
});
