import type { Messages } from "../messages.ts";
import { count } from "./count.ts";
import { keys } from "./keys.ts";

export const settings: Messages["settings"] = {
  title: "Ajustes",
  keys,
  sections: {
    appearance: "Apariencia",
    model: "Modelos",
    defaults: "Valores del modelo",
    limits: "Límites",
    agents: "Agentes y habilidades",
    tools: "Herramientas y web",
    mcp: "Servidores MCP",
    extensions: "Extensiones",
    memory: "Memoria",
    permissions: "Permisos",
    sandbox: "Sandbox",
    keys: "Claves",
    undo: "Deshacer",
    diagnostics: "Diagnóstico",
  },
  keywords: {
    appearance: "tema claro oscuro idioma language zoom fuente letra tamaño",
    model: "API clave key proveedor perfil dirección OpenAI Anthropic Claude Gemini DeepSeek Ollama LM Studio local",
    defaults: "generación predeterminados",
    limits: "presupuesto costo coste",
    agents: "perfil prompt rol skills",
    tools: "internet",
    mcp: "conector integración",
    extensions: "plugin complemento",
    memory: "lecciones",
    permissions: "reglas permitir denegar confianza aprobación",
    sandbox: "aislamiento entorno aislado",
    keys: "frase contraseña bloquear desbloquear llavero secretos cifrado",
    undo: "historial restaurar",
    diagnostics: "informe error versión",
  },
};

export const permissions: Messages["permissions"] = {
  help: "Las reglas responden por ti cuando Tiller preguntaría. Denegar prevalece sobre permitir, en todos los modos.",
  noFolder: "Las reglas pertenecen a una carpeta. Inicia un chat en una y aparecerá aquí.",
  rules: "Reglas guardadas",
  ruleCount: (n) => (n === 0 ? "Sin reglas" : count(n, "regla")),
  empty: "Aún no hay reglas",
  emptyHelp:
    "Cuando Tiller pregunte, elige «Permitir en este chat» o «Permitir siempre en esta carpeta» para guardar una.",
  decision: { allow: "Permitir", deny: "No permitir nunca" },
  everyChat: "En todos los chats de esta carpeta",
  oneChat: (title) => (title ? `Solo en el chat «${title}»` : "Solo en un chat"),
  remove: "Quitar esta regla",
  deny: "No permitir nunca comandos que empiecen con",
  denyPlaceholder: "git push",
  add: "Añadir regla",
  trust: "Confiar en esta carpeta",
  trustHelp:
    "Permite que git la examine fuera del sandbox sin preguntar. La configuración de un repositorio puede hacer que git ejecute programas, así que confía solo en carpetas cuyo origen conozcas.",
};

export const sandbox: Messages["sandbox"] = {
  checking: "Probando un comando en el sandbox…",
  state: { works: "El sandbox funciona", broken: "El sandbox no funciona", off: "El sandbox está desactivado" },
  meaning: {
    works:
      "Los comandos solo pueden modificar la carpeta del chat y una temporal. No pueden ver tus archivos privados ni acceder a la red, salvo que lo permitas.",
    auto: "Por ahora, los comandos se ejecutan con todos tus permisos, así que Tiller te pregunta antes.",
    required: "Por ahora, Tiller rechaza los comandos que lo necesitan.",
    off: "Los comandos se ejecutan con todos tus permisos, así que Tiller te pregunta antes.",
  },
  backend: (name) => `Motor: ${name}`,
  fixes: "Cómo solucionarlo",
  check: "Volver a comprobar",
};
