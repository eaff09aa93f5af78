import { Refusal } from '../../../shared/failure.ts';
import { defaultsOf } from '../../../shared/ruleset.ts';
import type { Driver, RollRequest } from '../ask.ts';

/** A driver with no GM: choices take their defaults, nothing is overruled, and the rules are final. */
export function unattended(read: <Read>(request: RollRequest<Read>) => Read): Driver {
  return {
    roll: (_key, request) => ({ read: read(request) }),
    choose: (_key, request) => ({ id: request.default }),
    fill: (_key, request) => defaultsOf(request.fields),
    value: (_key, value) => ({ value }),
    allow(_key, because) {
      throw new Refusal('forbidden', because);
    },
  };
}
