import type { Messages } from "../messages.ts";
import { count, exact, plural } from "./count.ts";

export const changes: Messages["changes"] = {
  title: "Cambios",
  close: "Cerrar los cambios",
  resize: "Ancho del panel de cambios",
  loading: "Cargando los cambios…",
  broken: "No se pudieron mostrar los cambios. Recarga la ventana para reintentarlo.",
  empty: "Aún no hay cambios",
  emptyHelp:
    "Lo que cambien las ediciones y los comandos de Tiller aparece aquí, para revisarlo, conservarlo o deshacerlo.",
  scope: (name) => `Cambios de: ${name}`,
  oneTurn: "Un turno",
  wholeChat: "Todo el chat",
  wholeChatHelp: "Todo lo que ha cambiado este chat",
  turn: (number, title) => `Turno ${number}: ${title}`,
  summary: (files, undone) => {
    if (files === 0) return count(undone, "cambio deshecho", "cambios deshechos");
    return `${count(files, "archivo modificado", "archivos modificados")}${undone ? `, ${count(undone, "deshecho")}` : ""}`;
  },
  files: "Archivos modificados",
  kind: { created: "Creado", changed: "Modificado", deleted: "Eliminado", moved: "Movido" },
  type: { link: "Enlace", folder: "Carpeta", binary: "Binario", image: "Imagen", other: "Sin seguimiento" },
  mode: "Permisos",
  modeChange: (before, after) => `Sus permisos pasaron de ${before} a ${after}.`,
  from: "desde",
  movedFrom: (path) => `Se movió aquí desde ${path}.`,
  uncertain: "Puede ser tuyo",
  uncertainHelp:
    "Se detectó durante un trabajo en segundo plano o tras un cierre inesperado, así que puede ser un cambio tuyo.",
  gap: "No se puede deshacer",
  undone: "Deshecho",
  undoneHelp: "Este cambio está deshecho. Rehacer recupera lo que se muestra aquí.",
  review: "Revisar",
  keep: "Conservar",
  kept: "Conservado",
  undo: "Deshacer",
  redo: "Rehacer",
  keepFile: "Conservar este archivo",
  undoFile: "Deshacer este archivo",
  redoFile: "Rehacer este archivo",
  undoTurn: "Deshacer turno",
  undoAll: "Deshacer todo",
  undoRest: "Deshacer el resto",
  undoRestHelp: "Deshacer todo lo que no hayas conservado",
  undoBack: "Deshacer hasta aquí",
  undoBackHelp: "Deshacer este turno y todos los posteriores",
};

export const diff: Messages["diff"] = {
  label: (path) => `Diferencias de ${path}`,
  unified: "Unificado",
  split: "En paralelo",
  unfold: (lines) => `Mostrar ${count(lines, "línea")} sin cambios`,
  hunk: (position, total) => `Cambio ${position} de ${exact(total)}`,
  cut: (chars) => ` … ${count(chars, "carácter", "caracteres")} más sin mostrar`,
  lineEndings: (crlf) => (crlf ? "Ahora tiene finales de línea CRLF." : "Ya no tiene finales de línea CRLF."),
  finalNewline: (has) => (has ? "Ahora termina con un salto de línea." : "Ya no termina con un salto de línea."),
  before: "Antes",
  after: "Después",
  brokenImage: "No se puede mostrar esta imagen",
  side: { absent: "No existía", gone: "Eliminado", folder: "Una carpeta", other: "Su contenido no tiene seguimiento" },
  text: (chars) => (chars ? `Texto, ${count(chars, "carácter", "caracteres")}` : "Un archivo vacío"),
  link: "Un enlace a",
  sized: {
    binary: (size) => `Un archivo binario, ${size}`,
    large: (size) => `Demasiado grande para mostrarlo, ${size}`,
    unsaved: (size) => `Contenido no guardado, ${size}`,
  },
};

export const comments: Messages["comments"] = {
  add: (line, isRemoved) => `Comentar la línea ${isRemoved ? "eliminada " : ""}${line}`,
  label: (path, line) => `Comentario en ${path}, línea ${line}`,
  placeholder: "¿Qué debería cambiar aquí?",
  remove: "Quitar este comentario",
  count: (n) => count(n, "comentario"),
  send: "Enviar a Tiller",
  busy: "Podrás enviar los comentarios cuando termine este turno.",
  intro: "Atiende estos comentarios sobre tus cambios.",
  place: (path, line, isRemoved) => `${path}, línea ${isRemoved ? "eliminada " : ""}${line}:`,
};

export const undo: Messages["undo"] = {
  label: "Resultado de deshacer",
  busy: "Restaurando archivos…",
  done: {
    undo: (n) => (n ? `Se ${plural(n, "restauró", "restauraron")} ${count(n, "archivo")}.` : "No se deshizo nada."),
    redo: (n) => (n ? `Se rehicieron los cambios en ${count(n, "archivo")}.` : "No se rehízo nada."),
  },
  line: { undo: "Se deshicieron", redo: "Se rehicieron" },
  what: (paths) =>
    `los cambios en ${paths.slice(0, 3).join(", ") || "los archivos"}${paths.length > 3 ? " y otros" : ""}`,
  merged: (n) => `Se conservaron las ediciones posteriores en ${count(n, "archivo")}:`,
  conflicts: (n) => `${count(n, "archivo quedó", "archivos quedaron")} sin tocar:`,
  uncertain: (n) => `${count(n, "cambio puede ser tuyo", "cambios pueden ser tuyos")}, así que Tiller pregunta antes:`,
  confirm: (n) => plural(n, "Deshacerlo también", "Deshacerlos también"),
  more: (n) => `Mostrar ${exact(n)} más`,
  gaps: "Lo que no se puede deshacer",
  allowShare: "Copiar este recurso de red para deshacer",
  shareAllowed: "Tiller ya puede copiar este recurso de red y ha empezado a hacerlo.",
};

export const undoSettings: Messages["undoSettings"] = {
  loading: "Midiendo…",
  help: "Antes de que algo modifique un archivo, Tiller guarda su contenido en su propia carpeta de datos. No hace falta git.",
  disk: "Espacio usado",
  used: (used, budget) => `${used} de ${budget}`,
  diskHelp: "Al superar el límite se borra el contenido más antiguo, y esos cambios ya no se pueden deshacer.",
};

export const rewind: Messages["rewind"] = {
  action: { edit: "Editar", regenerate: "Regenerar", fork: "Bifurcar desde aquí" },
  title: { edit: "Editar este mensaje", regenerate: "Regenerar esta respuesta", fork: "Bifurcar desde aquí" },
  help: {
    edit: "El chat se retoma desde este mensaje. Lo posterior sale de la conversación.",
    regenerate: "Tiller vuelve a responder a este mensaje. Su respuesta y lo posterior salen de la conversación.",
    fork: "Un chat nuevo recibe todo lo anterior a este mensaje. Ambos chats trabajan en la misma carpeta.",
  },
  submit: { edit: "Enviar de nuevo", regenerate: "Regenerar", fork: "Bifurcar" },
  text: "Mensaje editado",
  masked: "Este mensaje tiene un secreto oculto. Vuelve a escribirlo si Tiller lo necesita.",
  restore: "Restaurar también los archivos",
  restoreHelp: (turns) =>
    `Deshace los cambios de ${count(turns, "turno")} a partir de aquí. Tus propias ediciones se conservan.`,
};

export const commit: Messages["commit"] = {
  open: "Hacer commit…",
  title: "Commit",
  loading: "Consultando a git…",
  files: "Archivos del commit",
  chosen: (n, total) => `${exact(n)} de ${count(total, "archivo")}`,
  nothing: "Ninguno de estos archivos difiere del último commit.",
  alsoYours: "Incluye ediciones tuyas",
  alsoYoursHelp: "El commit incluye el archivo entero, con tus propios cambios.",
  message: "Mensaje del commit",
  newBranch: "En una rama nueva",
  branch: "Nombre de la rama",
  help: (branch) =>
    `${branch ? `En ${branch}` : "En un HEAD desacoplado"}. Lo demás que tengas preparado (staged) sigue igual.`,
  submit: "Hacer commit",
  running: "Creando el commit. Se están ejecutando tus hooks de git…",
  failed: "No se creó el commit. Tu mensaje se conserva.",
  output: "Salida de git",
  done: (hash, branch) => `Commit ${hash.slice(0, 7)} creado${branch ? ` en ${branch}` : ""}.`,
  finish: "Listo",
};
