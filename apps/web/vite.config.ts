import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import react from '@vitejs/plugin-react';
import subsetFont from 'subset-font';
import { defineConfig, type Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';

/**
 * Cuts the font down to the characters that the page uses, less its kerning, and adds its licence.
 * The cut comes before the build, so that the hash in the font's name is that of what is served.
 */
function trimFont(): Plugin {
  const ascii = String.fromCharCode(...Array.from({ length: 95 }, (_, index) => 32 + index));
  const used = `${ascii.replace(/["#$&*;=@[\\\]^_`{|}~]/g, '')}×…’áéíóúÁÉÍÓÚñ¿¡\u00a0`;
  const read = (file: string): Buffer =>
    readFileSync(new URL(import.meta.resolve(`@fontsource/outfit/${file}`)));
  return {
    name: 'trim-font',
    async config({ cacheDir = 'node_modules/.vite' }) {
      const folder = resolve(import.meta.dirname, cacheDir);
      const trimmed = join(folder, 'outfit.woff2');
      mkdirSync(folder, { recursive: true });
      writeFileSync(
        trimmed,
        await subsetFont(read('files/outfit-latin-600-normal.woff2'), used, {
          keepFeatures: ['tnum'],
          noHinting: true,
        }),
      );
      return { resolve: { alias: { 'trimmed-outfit.woff2': trimmed } } };
    },
    generateBundle() {
      this.emitFile({ type: 'asset', fileName: 'font-licence.txt', source: read('LICENSE') });
    },
  };
}

/** Lists whatever is in the engine's data folder, as `src/ai/data-files.d.ts` describes. */
function dataFiles(): Plugin {
  const id = 'virtual:data-files';
  const folder = new URL('data/', import.meta.resolve('@kibitz/engine/package.json'));
  return {
    name: 'data-files',
    resolveId: (source) => (source === id ? `\0${id}` : undefined),
    load(source) {
      if (source !== `\0${id}`) return undefined;
      const names = readdirSync(folder);
      const imports = names.map(
        (name, at) => `import url${at} from '@kibitz/engine/data/${name}?url';`,
      );
      const entries = names.map(
        (name, at) => `'${name}': { url: url${at}, size: ${statSync(new URL(name, folder)).size} }`,
      );
      return `${imports.join('\n')}\nexport default { ${entries.join(', ')} };`;
    },
  };
}

export default defineConfig({
  // Relative addresses let the site live under any path.
  base: './',
  build: {
    target: 'es2023',
    modulePreload: { polyfill: false },
    license: { fileName: 'licences.txt' },
  },
  worker: { format: 'es' },
  plugins: [
    react(),
    trimFont(),
    dataFiles(),
    VitePWA({
      injectRegister: false,
      includeManifestIcons: false,
      manifest: {
        name: 'Kibitz',
        short_name: 'Kibitz',
        description: '1024 and 2048 with an AI that plays, advises and reviews',
        background_color: '#1d4841',
        theme_color: '#1d4841',
        icons: [
          { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
          { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
          { src: 'icon-512.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
        ],
      },
      strategies: 'injectManifest',
      srcDir: 'service-worker',
      filename: 'sw.ts',
      injectManifest: {
        // Everything but the learned data, which the page caches itself on first need.
        globPatterns: ['**/*.{html,js,css,woff2,svg,png}'],
        rollupFormat: 'iife',
      },
      integration: {
        configureCustomSWViteBuild({ build = {} }) {
          build.license = { fileName: 'sw-licences.txt' };
        },
      },
    }),
  ],
});
