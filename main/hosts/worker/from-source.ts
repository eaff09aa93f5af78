// The worker that tests start. Its import is late, so that the hook is in place first.
import './raw-imports.ts';

await import('./main.ts');
