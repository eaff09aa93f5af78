import { beforeEach } from 'vitest';
import { seedCampaigns } from './seeded.ts';

beforeEach(() => seedCampaigns());
