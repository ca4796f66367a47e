import { GCProfiler, getHeapStatistics } from 'node:v8';

export function millisecondsOf(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/** The processor time of this process so far. Other work on the machine hardly adds to it. */
export function processorMilliseconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** The median time of each job. They take turns, so that none finds the caches as it left them. */
export function medianTimes(jobs: readonly (() => unknown)[], rounds: number): number[] {
  const times = Array.from({ length: rounds }, () => jobs.map(millisecondsOf));
  return jobs.map((_, job) => median(times.map((round) => round[job]!)));
}

/** All that some work allocates, whether or not it is collected on the way. */
export function bytesOf(work: () => unknown): number {
  // The second collection waits for the first to finish freeing typed arrays.
  gc!();
  gc!();
  const inUse = (): number =>
    getHeapStatistics().used_heap_size + process.memoryUsage().arrayBuffers;
  const profiler = new GCProfiler();
  const before = inUse();
  profiler.start();
  work();
  const collected = profiler
    .stop()
    .statistics.map(
      ({ beforeGC, afterGC }) =>
        beforeGC.heapStatistics.usedHeapSize - afterGC.heapStatistics.usedHeapSize,
    );
  return inUse() - before + sum(collected);
}

export function percentile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1]!;
}

export function median(values: readonly number[]): number {
  return percentile(values, 0.5);
}

export function mean(values: readonly number[]): number {
  return sum(values) / values.length;
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

export function repeat<T>(count: number, make: (index: number) => T): T[] {
  return Array.from({ length: count }, (_, index) => make(index));
}
