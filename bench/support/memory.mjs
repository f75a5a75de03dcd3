import { GCProfiler } from "node:v8";

function bytesInUse() {
  const { heapUsed, external } = process.memoryUsage();
  return heapUsed + external;
}

/** Bytes that something still refers to, on the heap and in buffers. */
export function bytesAlive() {
  // A dead buffer is released by the collection after the one that finds it.
  globalThis.gc();
  globalThis.gc();
  return bytesInUse();
}

/** The mean bytes that a call of `action` allocates, counting those that are collected along the way. */
export function bytesAllocatedBy(action, calls) {
  const profiler = new GCProfiler();
  const before = bytesAlive();
  profiler.start();
  for (let call = 0; call < calls; call++) action();
  const after = bytesInUse();
  const used = ({ heapStatistics }) => heapStatistics.usedHeapSize + heapStatistics.externalMemory;
  const collected = profiler.stop().statistics.reduce((sum, gc) => sum + used(gc.beforeGC) - used(gc.afterGC), 0);
  return (after - before + collected) / calls;
}
