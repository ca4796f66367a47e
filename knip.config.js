export default {
  entry: [
    'src/web/main.tsx',
    'scripts/*.js',
    '{e2e,bench}/*.{spec,config}.ts',
    'vite.node.config.ts',
  ],
};
