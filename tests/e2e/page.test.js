// The page, as built into dist/, driven as a writer would drive it. One browser serves every suite.

import "./page/spans.js";
import "./page/score.js";
import "./page/editor.js";
import "./page/drafts.js";
import "./page/saving.js";
import "./page/backup.js";
import "./page/compare.js";
import "./page/collection.js";
import "./page/files.js";
import "./page/export.js";
import "./page/privacy.js";
import "./page/faults.js";
import "./page/release.js";
import "./page/access.js";
