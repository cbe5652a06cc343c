import { LIMITS } from "@firefly/api";

/**
 * Returns the first `LIMITS.previewChars + 1` code units of `text`. The extra unit lets `isTruncated` detect
 * truncation.
 */
export function createPreview(text: string): string {
  return text.slice(0, LIMITS.previewChars + 1);
}

export function isTruncated(preview: string | null): boolean {
  return preview !== null && preview.length > LIMITS.previewChars;
}

export function formatPreview(preview: string): string {
  return isTruncated(preview)
    ? preview.slice(0, LIMITS.previewChars).replace(/[\ud800-\udbff]$/, "")
    : preview;
}
