import type { Messages } from "../messages.ts";
import { count } from "./count.ts";

export const library: Messages["library"] = {
  pinned: "Fijados",
  noFolder: "Sin carpeta",
  unseen: "Terminado, aún sin ver",
  menu: "Más opciones de este chat",
  newChatIn: (folder) => `Nuevo chat en ${folder}`,
  search: {
    label: "Buscar chats",
    clear: "Borrar la búsqueda",
    searching: "Buscando…",
    indexing: "Aún se están leyendo los chats antiguos…",
    none: "Ningún chat tiene estas palabras. Prueba con menos.",
    found: (chats) => count(chats, "chat"),
    more: (chats) => `Los primeros ${chats} chats. Añade una palabra para acotar.`,
    matches: (messages) => count(messages, "mensaje coincide", "mensajes coinciden"),
  },
  short: {
    rename: "Renombrar…",
    pin: "Fijar",
    unpin: "Dejar de fijar",
    export: "Exportar a Markdown…",
    delete: "Eliminar…",
  },
  actions: {
    rename: "Renombrar chat…",
    pin: "Fijar chat",
    unpin: "Dejar de fijar el chat",
    export: "Exportar chat a Markdown…",
    delete: "Eliminar chat…",
    next: "Chat siguiente",
    previous: "Chat anterior",
  },
  rename: { title: "Renombrar chat", field: "Título", submit: "Renombrar" },
  delete: {
    title: "¿Eliminar este chat?",
    help: "Se borran sus mensajes, sus registros y su historial para deshacer, también de las copias de seguridad de Tiller. No se puede deshacer.",
    filesStay: "Los archivos de tu carpeta quedan como están.",
    running: "Sigue trabajando y se detendrá.",
    scratch: (items) =>
      `También se elimina su carpeta provisional, que contiene ${count(items, "elemento")}. Copia antes lo que quieras conservar.`,
    submit: "Eliminar",
    unfinished: (reason) =>
      `El chat se eliminó, pero aún no se pudieron borrar algunos de sus datos. Tiller sigue intentándolo. ${reason}`,
  },
  notifications: {
    label: "Notificaciones",
    blocked: "Este navegador bloquea las notificaciones de Tiller. Permítelas en sus ajustes para este sitio.",
    waiting: "Tiller espera tu respuesta.",
    idle: "El turno terminó. Revisa el resultado.",
    interrupted: "El turno se interrumpió.",
  },
};
