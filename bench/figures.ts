export function quantile(values, share) {
  return values.toSorted((a, b) => a - b)[
    Math.min(Math.floor(values.length * share), values.length - 1)
  ];
}

export const median = (values) => quantile(values, 0.5);

export function spread(times) {
  return `median ${median(times).toFixed(1)} ms, slowest ${Math.max(...times).toFixed(1)} ms`;
}

export function report(name, figure) {
  console.log(`  ${name}: ${figure}`);
}

export function processorMs(work) {
  const start = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}
