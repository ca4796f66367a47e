import { build, install } from './checkout.js';

install();
build({ force: process.argv.includes('--force') });
