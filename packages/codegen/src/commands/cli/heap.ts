import { getHeapStatistics, setFlagsFromString } from "node:v8";

const LARGE_HEAP = 120e6;

/** V8 lets the heap grow to four times what is live before it collects. That is fast, but a large run can't afford it. */
export function restrainLargeHeap(): void {
  if (getHeapStatistics().used_heap_size > LARGE_HEAP) setFlagsFromString("--heap-growing-percent=25");
}
