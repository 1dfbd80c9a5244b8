type Part = string | false | undefined;

/** Whole sentences, one after another. Chinese puts no space after its stops. */
export function sentences(...parts: readonly Part[]): string {
  return parts
    .filter(Boolean)
    .join(' ')
    .replace(/([。！？]) /g, '$1');
}

/** Labels side by side: `5×5 · evil`. */
export function tags(...parts: readonly Part[]): string {
  return parts.filter(Boolean).join(' · ');
}
