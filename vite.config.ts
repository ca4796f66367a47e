import { defineConfig, type Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import manifest from './package.json' with { type: 'json' };
import { catalogues } from './scripts/catalogue-plugin.js';
import { CONTENT_POLICY } from './src/cli/content-policy.ts';

/** Not for `npm run dev`, whose styles are inline. */
const contentPolicy: Plugin = {
  name: 'content-policy',
  apply: 'build',
  transformIndexHtml: (html) =>
    html.replace(
      '<title>',
      `<meta http-equiv="Content-Security-Policy" content="${CONTENT_POLICY}" />\n    <title>`,
    ),
};

/** The web app. */
export default defineConfig({
  root: 'src/web',
  // Relative addresses let the same files work from any sub-path.
  base: './',
  plugins: [
    catalogues(),
    contentPolicy,
    VitePWA({
      // app/offline.ts registers the worker, and says how updates arrive.
      injectRegister: false,
      includeManifestIcons: false,
      manifest: {
        name: 'Surefoot',
        short_name: 'Surefoot',
        description: manifest.description,
        theme_color: '#eef1f6',
        background_color: '#eef1f6',
        icons: [192, 512].map((side) => ({
          src: `icon-${side}.png`,
          sizes: `${side}x${side}`,
          type: 'image/png',
          purpose: 'any maskable',
        })),
      },
      workbox: {
        globPatterns: ['**/*.{html,js,css,svg,png,txt}'],
        // The first tab works offline too, without a reload.
        clientsClaim: true,
        ignoreURLParametersMatching: [/./],
        navigateFallback: null,
        inlineWorkboxRuntime: true,
      },
    }),
  ],
  build: {
    outDir: '../../dist/web',
    emptyOutDir: true,
    license: { fileName: 'licences.txt' },
    modulePreload: { polyfill: false },
    // All that the first move needs comes in one file, which compresses better than many.
    rolldownOptions: {
      output: { codeSplitting: { groups: [{ name: 'app', tags: ['$initial'] }] } },
    },
  },
});
