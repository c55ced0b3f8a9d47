import type { Messages } from "../messages.ts";

export const extensions: Messages["extensions"] = {
  help: "Una extensión es un archivo JavaScript o TypeScript que añade herramientas o proveedores de modelos. Se ejecuta con tus permisos, fuera del sandbox, y Tiller pregunta antes de que un modelo use sus herramientas.",
  loading: "Cargando las extensiones…",
  yours: "Tuyas",
  ofFolder: "En esta carpeta",
  none: "Aún no hay ninguna. Pon un archivo en la carpeta de abajo y recarga.",
  folder: "Carpeta",
  reload: "Recargar",
  status: { loaded: "Cargada", failed: "Omitida" },
  revoke: "Dejar de confiar",
  addsNothing: "No añade herramientas ni proveedores.",
  provider: (baseUrl) => `Un proveedor de modelos, en ${baseUrl}`,
  addProfile: "Añadir como modelo",
  added: "Añadido en Modelos",
  log: "Su salida",
};
