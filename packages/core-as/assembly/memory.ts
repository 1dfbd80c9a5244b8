// Memory is laid out by hand, above the static data: nothing is allocated, and a page that is
// never touched costs nothing.
let top: usize = __heap_base;

const CACHE_LINE: usize = 64;
const PAGE_BITS: usize = 16;

export function reserve(bytes: usize): usize {
  const start = (top + CACHE_LINE - 1) & ~(CACHE_LINE - 1);
  top = start + bytes;
  const missingPages = <i32>(top >> PAGE_BITS) + 1 - memory.size();
  if (missingPages > 0) memory.grow(missingPages);
  return start;
}
