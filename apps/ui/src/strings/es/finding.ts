import type { Messages } from "../messages.ts";

export const finding: Messages["finding"] = {
  find: {
    title: "Buscar en el chat",
    position: (at, total) => `${at} de ${total}`,
    none: "Sin resultados",
    searching: "Buscando…",
    previous: "Coincidencia anterior",
    next: "Coincidencia siguiente",
    close: "Cerrar la búsqueda",
  },
  earlier: { failed: "No se pudieron cargar los mensajes anteriores.", retry: "Reintentar" },
};
