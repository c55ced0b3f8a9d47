import type { Messages } from "../messages.ts";
import { activity } from "./activity.ts";
import { approval, effects, elicitation, grants, question } from "./asking.ts";
import { browser } from "./browser.ts";
import { changes, comments, commit, diff, rewind, undo, undoSettings } from "./changes.ts";
import { composing } from "./composing.ts";
import { acceptance, evidence, memory, options, subagents } from "./evidence.ts";
import { extensions } from "./extensions.ts";
import { finding } from "./finding.ts";
import { frame } from "./frame.ts";
import { library } from "./library.ts";
import { commands, compaction, diagnostics, pause, queue, recovery } from "./long-work.ts";
import { models, usage } from "./models.ts";
import { notices } from "./notices.ts";
import { preferences } from "./preferences.ts";
import { agents, codeTrust, mcp } from "./reach.ts";
import { reading } from "./reading.ts";
import { retold } from "./retold.ts";
import { permissions, sandbox, settings } from "./settings.ts";
import { terminal } from "./terminal.ts";

export const messages: Messages = {
  terminal,
  composing,
  reading,
  finding,
  library,
  preferences,
  frame,
  browser,

  punctuation: { space: " ", stop: ".", comma: ", ", semicolon: "; " },
  common: {
    cancel: "Cancelar",
    close: "Cerrar",
    dismiss: "Descartar",
    copy: "Copiar",
    copied: "Copiado",
    stop: "Detener",
  },
  app: {
    name: "Tiller",
    loading: "Conectando con Tiller…",
    noToken: "Esta página necesita su enlace de acceso",
    wrongToken: "Este enlace ya no es válido",
    tokenHelp:
      "Abre la dirección completa que Tiller mostró al iniciarse. Termina en #token=… y cambia en cada inicio.",
    crashed: "Algo salió mal en esta ventana",
    crashedHelp: "Tus chats están guardados. Recarga para continuar.",
    reload: "Recargar",
    reconnecting: "Se perdió la conexión con Tiller. Reconectando…",
    restarting: "El motor de Tiller se detuvo y se está reiniciando. Tus chats están guardados.",
    failed: "No se pudo reiniciar el motor de Tiller. Sal de Tiller y vuelve a abrirlo.",
  },
  sidebar: {
    chats: "Chats",
    newChat: "Nuevo chat",
    empty: "Tus chats aparecerán aquí.",
    settings: "Ajustes",
    toggle: "Mostrar u ocultar los chats",
    status: { running: "Trabajando", waiting: "Esperándote", interrupted: "Interrumpido" },
  },
  chat: {
    welcome: "¿En qué trabajamos?",
    welcomeIn: (folder) => `Tiller puede leer, editar y ejecutar comandos en ${folder}.`,
    welcomeScratch: "Elige una carpeta de trabajo, o pide algo sin más y tendrás una carpeta provisional.",
    loading: "Cargando el chat…",
  },
  transcript: {
    label: "Conversación",
    latest: "Ir a lo más reciente",
    working: "Trabajando…",
    loadingModel: "Cargando el modelo y leyendo el prompt…",
    closing: "Escribiendo el informe final…",
    thinking: "Pensando…",
    reasoning: "Razonamiento",
    cutOff: {
      interrupted: "Se interrumpió aquí.",
      length: "El modelo alcanzó aquí su límite de salida.",
      content_filter: "El filtro de contenido del proveedor cortó esta respuesta.",
    },
    stopped: "Detenido",
    failed: "El turno falló.",
    limit: "El turno se detuvo al alcanzar un límite.",
    retry: "Reintentar",
    continue: "Continuar",
    continued: "Continuación",
    modelSettings: "Ajustes del modelo",
    image: (description) => (description ? `Imagen: ${description}` : "Imagen"),
  },
  composer: {
    label: "Mensaje",
    placeholder: "Pídele algo a Tiller",
    busyPlaceholder: "Escribe para poner en cola u orientar. Esc detiene.",
    askingPlaceholder: "O escribe para poner en cola u orientar",
    pausedPlaceholder: "Orienta el turno en pausa o envía un mensaje para iniciar otro",
    queue: "A la cola",
    queueHelp: "Enviarlo cuando termine este turno",
    steer: "Orientar",
    send: "Enviar",
    mode: (name) => `Modo: ${name}`,
    modes: {
      "read-only": { name: "Solo lectura", help: "Lee e inspecciona. No cambia nada." },
      ask: { name: "Preguntar", help: "Pregunta antes de cada edición y de cada comando que pueda cambiar algo." },
      edits: {
        name: "Permitir editar",
        help: "Edita esta carpeta y ejecuta comandos en el sandbox. Pregunta antes de eliminar, usar la red o actuar fuera.",
      },
      auto: {
        name: "Auto",
        help: "También lee fuera de esta carpeta y elimina lo que se puede recuperar al deshacer. Sigue preguntando por otras eliminaciones, los secretos, la red y la salida del sandbox.",
      },
    },
  },
  folders: {
    missing: {
      where: (path) => `La carpeta de este chat ya no está en ${path}. ¿Dónde está ahora?`,
      follows:
        "Sus otros chats y el historial para deshacer la siguen. Lo que permitiste o marcaste como de confianza allí se vuelve a preguntar.",
      lookAgain: "Volver a mirar",
      locate: "Buscar…",
    },
    button: (name) => `Carpeta: ${name}`,
    none: "Sin carpeta",
    noneHelp: "Trabajar en una carpeta provisional nueva",
    scratch: "Carpeta provisional",
    browse: "Abrir carpeta…",
    title: "Abrir una carpeta",
    path: "Ruta de la carpeta",
    go: "Ir",
    up: "Carpeta superior",
    open: "Abrir",
    empty: "Aquí no hay carpetas.",
    truncated: "Hay más carpetas de las que se muestran. Escribe la ruta para llegar a una.",
  },
  activity,
  effects,
  approval,
  question,
  elicitation,
  grants,
  settings,
  models,
  usage,
  permissions,
  sandbox,
  changes,
  diff,
  comments,
  undo,
  undoSettings,
  rewind,
  commit,
  queue,
  pause,
  recovery,
  compaction,
  commands,
  diagnostics,
  evidence,
  retold,
  notices,
  acceptance,
  subagents,
  options,
  memory,
  mcp,
  extensions,
  agents,
  codeTrust,
};
