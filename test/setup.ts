import fc from 'fast-check';

// A fixed seed, so that a failure repeats.
fc.configureGlobal({ seed: 7337, numRuns: 300 });
