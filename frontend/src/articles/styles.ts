/** The entry from which the server's article pages take their styles. They run no script. */

import "./prose.css";
import "./reading.css";
