import type { Messages } from "../messages.ts";
import { count, exact } from "./count.ts";

const MAX_NAMED = 20;

const time = (seconds: number): string => (seconds < 120 ? `${seconds} s` : `${Math.round(seconds / 60)} min`);

export const evidence: Messages["evidence"] = {
  label: "Comprobaciones",
  verdicts: {
    passed: "Comprobaciones superadas",
    failed: "Comprobaciones fallidas",
    unverified: "Sin verificar",
    not_applicable: "Nada que comprobar",
  },
  skipped: "Comprobaciones omitidas",
  running: "Ejecutando las comprobaciones",
  preparing: "Copiando el espacio de trabajo…",
  place: (index, total) => `Comprobación ${index} de ${total}`,
  phases: {
    now: "con los cambios",
    before: "con los archivos como estaban antes, para comparar",
    again: "otra vez, para detectar pruebas inestables",
  },
  inFolder: (folder) => `en ${folder}`,
  skip: "Omitir",
  unsandboxed: "Sin sandbox",
  unsandboxedHelp: "Estas comprobaciones se ejecutaron fuera del sandbox, como aprobaste.",
  stale: "Desactualizado",
  staleHelp: "Los archivos han cambiado desde entonces, así que puede que ya no sea válido.",
  runAgain: "Repetir",
  rounds: { sentBack: "se devolvió al agente", superseded: "en una ronda anterior" },
  round: (title, round, headline) => `${title}, ${round}: ${headline}`,
  outcomes: { passed: "Superada", failed: "Fallida", unverified: "Sin verificar", empty: "Nada que comprobar" },
  passed: (n) => count(n, "superada"),
  // A short form follows any number, so it must not inflect.
  findings: {
    newFailures: { title: "Fallos nuevos", short: "con fallo nuevo" },
    lost: { title: "Eliminadas u omitidas", short: "de menos" },
    flaky: { title: "Inestables: fallaron y luego pasaron", short: "con fallo ocasional" },
    fixed: { title: "Corregidas", short: "ya sin fallo" },
    oldFailures: { title: "Ya fallaban antes", short: "con fallo previo" },
  },
  output: (exitCode) => `Salida, código ${exitCode}`,
  times: (n) => count(n, "vez", "veces"),
  more: (n) => `y ${exact(n)} más`,
  slow: (seconds) =>
    seconds ? `Tardan unos ${time(seconds)}, así que esperan tu decisión.` : "Son lentas, así que esperan tu decisión.",
  runSlow: "Ejecutarlas",
  host: "¿Ejecutarlas fuera del sandbox?",
  hostHelp:
    "Ejecutan el código del proyecto, con los cambios del agente, en una copia temporal. Nada las limita: pueden acceder a todos tus archivos y a la red.",
  runOnHost: "Ejecutar fuera del sandbox",
  notSeen: "El agente no ha visto este resultado.",
  sendToAgent: "Enviar al agente",
  fixRequest: ({ checks }) =>
    [
      "Estas comprobaciones fallan después de tus cambios. Encuentra la causa y corrígela.",
      ...checks
        .filter(({ outcome }) => outcome === "failed")
        .map(({ command, project, newFailures }) =>
          [
            project ? `${command} (en ${project})` : command,
            ...newFailures.first.slice(0, MAX_NAMED).map(({ id }) => `- ${id}`),
          ].join("\n"),
        ),
    ].join("\n\n"),
  busy: "Las comprobaciones se pueden ejecutar entre turnos. Un turno que cambia código las ejecuta por sí solo.",
  empty: "Aún no hay nada que comprobar.",
};

export const acceptance: Messages["acceptance"] = {
  label: "Aceptación",
  statuses: {
    passed: "Aceptación superada",
    failed: "Aceptación fallida",
    inconclusive: "Aceptación no concluyente",
    skipped: "Aceptación omitida",
  },
  offered: "Aceptación independiente",
  offerHelp: "Otro agente prueba si el cambio cumple lo que pediste.",
  run: "Ejecutar aceptación",
  running: "Otro agente está probando el cambio",
  host: "¿Dejar que el agente de pruebas trabaje fuera del sandbox?",
  hostHelp:
    "Ejecuta los comandos que decida en una copia temporal, sin preguntarte por cada uno. Pueden acceder a todos tus archivos y a la red.",
  runOnHost: "Probar fuera del sandbox",
  starting: "Leyendo tu solicitud y los cambios…",
  requirements: { passed: "Cumplido", failed: "No cumplido", untested: "Sin probar" },
  cited: "Lo demuestra",
  wrote: (n) => `Escribió ${count(n, "archivo")} de pruebas en su propia copia.`,
  readTests: "Leer las pruebas",
  fixRequest: ({ requirements }) =>
    [
      "La aceptación independiente detectó que estos requisitos no se cumplen. Encuentra la causa y corrígela.",
      ...requirements.filter(({ status }) => status === "failed").map(({ text, note }) => `- ${text} (${note})`),
    ].join("\n"),
  tests: {
    title: "Pruebas de aceptación",
    help: "Al conservar un archivo, se copia en tu carpeta. Deshacer lo vuelve a quitar.",
    loading: "Cargando las pruebas…",
    keep: "Conservar",
    keepAll: "Conservar todos",
    kept: "Conservado",
    exists: "Ya hay un archivo con este nombre en tu carpeta",
  },
};

export const subagents: Messages["subagents"] = {
  starting: "Iniciando…",
  spent: (steps, tokens) => `${count(steps, "paso")} · ${count(tokens, "token")}`,
  statuses: { completed: "Listo", failed: "Falló", cancelled: "Detenido", limit: "Agotó los pasos" },
};

export const options: Messages["options"] = {
  label: "Aceptación y subagentes",
  acceptance: {
    title: "Aceptación independiente",
    choices: {
      auto: { name: "En cambios grandes", help: "Otro agente los prueba. Con un modelo local, solo se ofrece." },
      always: { name: "Siempre", help: "Después de cada cambio de código." },
      off: { name: "Desactivada", help: "Las comprobaciones del proyecto se siguen ejecutando." },
    },
  },
  subagents: {
    title: "Subagentes",
    choices: {
      smart: { name: "Si son útiles", help: "El modelo puede enviar hasta tres a leer y buscar." },
      on: { name: "Preferidos", help: "Se pide al modelo que les delegue las investigaciones." },
      off: { name: "Desactivados", help: "El agente principal lo lee todo." },
    },
  },
};

export const memory: Messages["memory"] = {
  recalled: (n) => `Recordó ${count(n, "lección", "lecciones")}`,
  learned: (n) => `Aprendió ${count(n, "lección", "lecciones")}`,
  manage: "Administrar la memoria",
  disputed: "En conflicto",
  help: "Lecciones del trabajo que superó la aceptación independiente. En una tarea nueva de la misma carpeta se recuerdan algunas pertinentes, como referencia y nunca como instrucciones.",
  shared: "Se guardan en el PostgreSQL de tu equipo de trabajo, así que editarlas o eliminarlas afecta a todos.",
  search: "Buscar lecciones",
  loading: "Cargando las lecciones…",
  empty: "Aún no hay lecciones",
  emptyHelp:
    "Tiller aprende cuando un cambio supera la aceptación. Esta se ejecuta sola en los cambios grandes; también puedes escribir /accept después de cualquiera.",
  pending: (n) => `Tiller aún tiene que aprender de ${count(n, "turno aceptado", "turnos aceptados")}.`,
  edited: "(editada)",
  noMatch: "Ninguna lección coincide. Prueba con otras palabras.",
  contradicts: "Otra lección dice lo contrario. Edita o elimina la incorrecta.",
  source: (summary, at) => `${new Date(at).toLocaleDateString("es", { dateStyle: "medium" })} · ${summary}`,
  openChat: "Abrir su chat",
  lesson: "Lección",
  edit: "Editar esta lección",
  save: "Guardar",
  delete: "Eliminar esta lección",
  confirm: "¿Eliminarla definitivamente?",
  confirmDelete: "Eliminar",
};
