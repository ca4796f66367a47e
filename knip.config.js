export default {
  entry: [
    'src/{index.ts,cli/main.ts,cli/simulate/worker.ts,web/main.ts}',
    'src/server/{work/work,database/sqlite}-thread.ts',
    // The app's build puts this in the place of another.
    'src/messages/no-english.ts',
    'src/web/{public/share-target,keep-words}.js',
    'scripts/*.js',
    'vite.node.config.ts',
    '{e2e,bench,test/promises}/*.{spec,config}.ts',
    'e2e/screens/*.ts',
    'test/promises/program.mts',
    'bench/*/run.ts',
    'bench/formats/fuzz.ts',
    'bench/picture/train.ts',
    'bench/bot/{compare,regret,tune}.ts',
  ],
  ignoreBinaries: ['openssl'],
  ignoreExportsUsedInFile: { interface: true, type: true },
};
