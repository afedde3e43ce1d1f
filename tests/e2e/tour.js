// Every screen and dialog, for the checks that apply to all of them. `look` is called at each stop.

import * as lucky from "./tour/lucky.js";
import * as pages from "./tour/pages.js";
import * as table from "./tour/table.js";
import * as woin from "./tour/woin.js";

export const tours = { ...woin, ...lucky, ...table, ...pages };
