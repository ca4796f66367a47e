import { defineConfig, type Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import manifest from './package.json' with { type: 'json' };
import { catalogues, chunkFileNames } from './scripts/catalogue-plugin.js';
import { licences } from './scripts/licence-plugin.js';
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

/** What the service worker is made of. It is built after the rest, by a tool of its own. */
const WORKBOX = ['workbox-core', 'workbox-precaching', 'workbox-routing', 'workbox-strategies'];
const notices = licences(WORKBOX);

/** The web app. */
export default defineConfig({
  root: 'src/web',
  // Relative addresses let the same files work from any sub-path.
  base: './',
  resolve: {
    alias: [
      // The page's messages are parsed by the build, and are in the player's language.
      {
        find: /^@formatjs\/icu-messageformat-parser$/,
        replacement: '@formatjs/icu-messageformat-parser/no-parser.js',
      },
      { find: '../messages/english.ts', replacement: '../messages/no-english.ts' },
    ],
  },
  plugins: [
    catalogues(),
    contentPolicy,
    notices.write(),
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
        share_target: {
          action: 'shared',
          method: 'POST',
          enctype: 'multipart/form-data',
          params: {
            text: 'text',
            url: 'url',
            files: [{ name: 'picture', accept: ['image/png', 'image/jpeg', 'image/webp'] }],
          },
        },
      },
      workbox: {
        importScripts: ['share-target.js', 'keep-words.js'],
        globPatterns: ['*.{html,js,svg,png,txt}', 'assets/*', 'words/en/*'],
        // The first tab works offline too, without a reload.
        clientsClaim: true,
        ignoreURLParametersMatching: [/./],
        navigateFallback: null,
        inlineWorkboxRuntime: true,
      },
    }),
  ],
  worker: { plugins: () => [notices.collect()] },
  build: {
    outDir: '../../dist/web',
    emptyOutDir: true,
    // Listing what each lazy part needs would add a kilobyte of file names to the first load.
    modulePreload: { polyfill: false, resolveDependencies: () => [] },
    // All that the first move needs comes in one file, which compresses better than many.
    rolldownOptions: {
      output: { chunkFileNames, codeSplitting: { groups: [{ name: 'app', tags: ['$initial'] }] } },
    },
  },
});
