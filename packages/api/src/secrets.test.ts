import { expect, test } from "vitest";
import { redactSecrets } from "./secrets";

const ID = "0198c0de-0000-7000-8000-00009e3779b1";
const SECRET = "x".repeat(43);

test.each([`ffo_${SECRET}`, `fft_${ID}.1.${SECRET}`, `oab_${ID}.${SECRET}`])(
  "redacts the token %s",
  (token) => {
    expect(redactSecrets(`No job is named ${token} here`)).toBe(
      `No job is named ${token.slice(0, 4)}[hidden] here`,
    );
  },
);

test.each(["/src/fft_convolution_benchmark_results_2030", "/trips/moab_photographs_and_notes_of_the_spring"])(
  "does not redact the directory %s",
  (directory) => expect(redactSecrets(directory)).toBe(directory),
);
