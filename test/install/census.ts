// Compiled against the installed package, and never run. See scripts/check-install.sh.
import { atlas, census, gradedLeaves, mine, statesAtDepth, tropeShares } from "puzzlewright/census";

mine({ count: 2, stars: 4, minDepth: 20, tropes: ["bait", "mimic"], everyColor: true });
// @ts-expect-error: a misspelt option, as each of those below is.
mine({ count: 2, minDepht: 20 });
// @ts-expect-error
census({ boxes: [7777], colours: ["gray"] });
// @ts-expect-error
atlas({ top: 3, lowset: true });
// @ts-expect-error
statesAtDepth({ depth: 3, box: 7777 });
// @ts-expect-error
gradedLeaves({ minDepth: 20, trope: "bait" });
// @ts-expect-error
tropeShares({ tropes: "bait", groups: "set" });
