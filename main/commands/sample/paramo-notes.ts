export const NOTES = [
  {
    name: 'Running the Páramo',
    text: `The party stands on [[the bridge]] with two rumours and a day of light. Everything between here and the hills was a battlefield once, and nobody buried the losers.

## Where they may go

- **[[Santa Brígida]]**, for beds, gossip and the bounty. The gate shuts at dusk.
- **The buttes**, to look for whoever is behind [[the voice on the radio]].
- **North**, to the [[Temple of the Cobra]], which no guide will go near.

Off the road, check often on [[Páramo encounters]]. An hour spent picking over the old armour turns up 2d6 pounds of scrap, which [[the factory]] will buy.

> [!secret]
> Both rumours lead to the same people. The bandits fear the snake god and bring it milk, so anyone who watches the [[temple door]] for 1d4 nights can follow a [[bandit]] home.

## Still to prepare

- A face and a grudge for [[The magistrate]]
`,
  },
  {
    name: 'The voice on the radio',
    text: `Every night a woman reads the news to an empty moor: who was robbed, what they carried, and how well they took it.

> Good evening, travellers. The fog is down, the road is long, and we have counted your mules.

Whoever listens for an hour rolls 1d6. On a 5 or 6 they hear wind in a wire and the cry of a vulture, and know that she sits somewhere high.

> [!secret]
> She is [[La Locutora]], and speaks from the [[Bandit lair|bandits’ lair]]. She cannot bear to be contradicted on the air, and will come down in person to answer a rival.
`,
  },
];
