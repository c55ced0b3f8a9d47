import "./styles/tokens.css";
import "./styles/base.css";
import "./controls/controls.css";
import "./styles/accessibility.css";
import { createClient } from "@tiller/client";
import { createRoot } from "react-dom/client";
import { createRegistry } from "./actions/registry.ts";
import { App } from "./app/app.tsx";
import { FrameContext } from "./app/frame.ts";
import { Crashed, TokenNeeded } from "./app/screens.tsx";
import { createAppearance } from "./appearance/appearance.ts";
import { Boundary } from "./controls/boundary.tsx";
import { createLayout } from "./layout/layout.ts";
import { ReadingProvider } from "./reading/provider.tsx";
import { SessionContext } from "./session/context.ts";
import { loadDrafts } from "./session/drafts.ts";
import { startSession } from "./session/session.ts";
import { takeToken } from "./session/token.ts";
import { TerminalProvider } from "./terminal/context.tsx";

const root = createRoot(document.getElementById("root") as HTMLElement);
const token = takeToken();

// Pasting a new link into this tab changes only the fragment, which loads nothing by itself.
window.addEventListener("hashchange", () => {
  if (takeToken() !== token) location.reload();
});

if (token) {
  const session = startSession(createClient({ url: location.origin, token }), await loadDrafts());
  const frame = { registry: createRegistry(), layout: createLayout(), appearance: createAppearance() };
  root.render(
    <Boundary fallback={<Crashed />}>
      <SessionContext value={session}>
        <FrameContext value={frame}>
          <TerminalProvider>
            <ReadingProvider>
              <App />
            </ReadingProvider>
          </TerminalProvider>
        </FrameContext>
      </SessionContext>
    </Boundary>,
  );
} else root.render(<TokenNeeded reason="missing" />);
