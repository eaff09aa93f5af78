import { createContext } from 'svelte';
import type { CampaignView } from '../../shared/views/app.ts';

/** The open campaign's name, options and ruleset declarations. Read it through the function, to stay current. */
export const [useCampaign, provideCampaign] = createContext<() => CampaignView>();
