// The app's browser tests are one file to Vitest, so that they share one Chromium, one server and their pages.
import "./app/play.ts";
import "./app/table.ts";
import "./app/marupeke.ts";
import "./app/wang.ts";
import "./app/morajai.ts";
import "./app/course.ts";
import "./app/site.ts";
import "./app/dailies.ts";
import "./app/saving.ts";
import "./app/studio.ts";
import "./app/claims.ts";
import "./app/atlas.ts";
import "./app/phone.ts";
import "./app/fit.ts";
import "./app/contest.ts";
import "./app/day-page.ts";
import "./app/offline.ts";
