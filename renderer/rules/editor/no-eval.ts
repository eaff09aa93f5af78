import { z } from 'zod';

// Zod would try `new Function` as it builds a schema, which the CSP blocks and reports. Import this ahead of any schema.
z.config({ jitless: true });
