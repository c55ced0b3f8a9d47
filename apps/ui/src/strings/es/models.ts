import type { Messages } from "../messages.ts";
import { builtin } from "./builtin.ts";
import { count, exact } from "./count.ts";

const compact = (n: number): string => n.toLocaleString("es", { notation: "compact" });

function percent(part: number, whole: number): string {
  const share = (100 * part) / whole;
  return `${share > 0 && share < 1 ? "<1" : Math.round(share)}\u00a0%`;
}

function dollars(amount: number): string {
  if (amount > 0 && amount < 0.001) return `<${dollars(0.001)}`;
  const minimumFractionDigits = amount > 0 && amount < 0.1 ? 3 : 2;
  return amount.toLocaleString("es", { style: "currency", currency: "USD", minimumFractionDigits });
}

const apis: Messages["models"]["apis"] = {
  chat_completions: "Chat Completions",
  responses: "Responses",
  gemini: "Gemini",
  anthropic: "Anthropic Messages",
  ollama: "Ollama",
  extension: "Propia de la extensión",
  builtin: "Integrada en Tiller",
};

export const efforts: Messages["models"]["efforts"] = {
  none: "Ninguno",
  minimal: "Mínimo",
  low: "Bajo",
  medium: "Medio",
  high: "Alto",
  xhigh: "Muy alto",
};

export const models: Messages["models"] = {
  place: (server, host) => `${server} en ${host}`,
  apis,
  efforts,
  list: {
    help: "Los chats nuevos usan el predeterminado. En cualquier chat puedes cambiarlo junto al campo de mensaje.",
    empty: "Aún no hay modelos. Añade uno para empezar.",
    add: "Añadir un modelo",
    default: "Predeterminado",
    makeDefault: "Usar por defecto",
    disabled: "Desactivado",
    keysLost: "Vuelve a escribir sus claves",
    keys: (n) => count(n, "clave"),
    from: (variable) => `de ${variable}`,
    enable: "Activado",
    edit: "Editar",
    duplicate: "Duplicar",
    delete: "Eliminar",
    confirm: "¿Eliminarlo junto con sus claves? Sus chats pasan al predeterminado.",
  },
  form: {
    edit: (name) => `Editar ${name}`,
    provider: "Proveedor",
    address: "Dirección",
    addressExample: "https://example.com/v1",
    more: "Más ajustes",
    name: "Nombre del perfil",
    api: "Tipo de API",
    automatic: "Automático",
    images: "Entrada de imágenes",
    yes: "Sí",
    no: "No",
    tools: "Llamadas a herramientas",
    native: "Nativas",
    prompted: "JSON por prompt",
    effort: "Esfuerzo de razonamiento",
    default: "Por defecto",
    numbers: {
      contextWindow: "Ventana, en tokens",
      maxOutputTokens: "Límite de salida",
      temperature: "Temperatura",
      topP: "Top P",
      topK: "Top K",
      input: "Entrada",
      output: "Salida",
      cachedInput: "Entrada en caché",
      cacheWrite: "Escritura en caché",
    },
    prices: "Precios, en dólares de EE. UU. por millón de tokens",
    pricesIncomplete: "En «Más ajustes», indica el precio de entrada y el de salida, o deja todos los precios vacíos.",
    headers: "Encabezados adicionales",
    headerName: "Nombre del encabezado",
    headerValue: "Valor del encabezado",
    headerSaved: "Guardado",
    headerAgain: "Vuelve a escribirlo",
    addHeader: "Añadir un encabezado",
    removeHeader: "Quitar este encabezado",
    headersMoved: "La dirección cambió. Vuelve a escribir los valores de los encabezados en «Más ajustes».",
    save: "Guardar",
    start: "Guardar y empezar",
  },
  keys: {
    label: "Clave de API",
    optional: "Solo si el servidor la pide",
    replace: (name) => `${name}. Escribe para reemplazarla.`,
    saved: (hint) => (hint ? `Clave guardada que termina en ${hint}` : "Clave guardada"),
    unsaved: (hint) => (hint ? `Clave nueva que termina en ${hint}` : "Clave nueva"),
    inPool: (n) => `${n === 0 ? "No hay claves" : count(n, "clave")} en el grupo`,
    pool: "Grupo de claves",
    poolHelp: "Si una clave se rechaza o supera su límite, Tiller continúa con la siguiente.",
    inUse: "En uso",
    up: "Subir",
    down: "Bajar",
    remove: "Quitar esta clave",
    another: "Clave que añadir",
    add: "Añadir",
    moved: "La dirección cambió, así que se descartan las claves guardadas. Vuelve a escribirlas.",
    lost: "Las claves guardadas no se pueden descifrar aquí. Desbloquea el llavero o vuelve a escribirlas.",
  },
  picker: {
    label: "Nombre del modelo",
    placeholder: "Busca o escribe un nombre",
    options: "Modelos disponibles",
    needsKey: "Escribe una clave para ver los modelos.",
    needsAddress: "Escribe una dirección para ver los modelos.",
    loading: "Cargando los modelos…",
    found: (n) =>
      n === 0 ? "El servidor no muestra ningún modelo. Escribe un nombre." : `${count(n, "modelo")} para elegir.`,
    failed: (why) => `No se pudieron listar los modelos, pero puedes escribir un nombre. ${why}`,
    reload: "Volver a listar los modelos",
    window: (tokens) => `${compact(tokens)} tokens`,
    images: "imágenes",
    prices: (input, output) => `entrada ${dollars(input)}, salida ${dollars(output)}`,
  },
  test: {
    run: "Probar conexión",
    running: "Enviando una solicitud breve. Puede que un servidor local tenga que cargar antes el modelo…",
    works: (ms) => `Conectado en ${exact(ms)} ms`,
    api: (api) => `API: ${apis[api]}`,
    callsTools: "las llamadas a herramientas funcionan",
    window: (tokens) => `ventana de ${exact(tokens)} tokens`,
    noCall:
      "El modelo no llamó a ninguna herramienta. Tiller puede describirlas en el prompt y leer las llamadas en sus respuestas.",
    usePrompted: "Usar herramientas por prompt",
    usesPrompted: "las herramientas se describirán en el prompt",
    failed: {
      address: "La prueba falló por la dirección.",
      network: "La prueba no pudo conectar con el servidor.",
      key: "La prueba falló por la clave.",
      model: "La prueba falló por el modelo.",
    },
  },
  builtin,
  firstRun: {
    title: "Te damos la bienvenida a Tiller",
    help: "Elige un modelo para empezar. Puedes añadir más después.",
    found: "En este equipo",
    looking: "Buscando Ollama, LM Studio y llama.cpp…",
    none: "No se encontró ningún modelo en Ollama, LM Studio ni llama.cpp.",
    again: "Buscar de nuevo",
    noModels: "En ejecución, sin modelos. Descarga o carga uno allí.",
    modelOf: (server) => `Modelo de ${server}`,
    use: "Usar",
    useNamed: (name) => `Usar ${name}`,
    form: "Conectar un proveedor",
  },
  switch: {
    model: (name) => `Modelo: ${name}`,
    none: "Elige un modelo",
    manage: "Administrar modelos…",
    effort: (name) => `Esfuerzo: ${name}`,
    effortDefault: "Por defecto",
    effortUnset: "Esfuerzo",
    changed: (model, effort) => `Se cambió a ${model}${effort ? `, esfuerzo: ${efforts[effort].toLowerCase()}` : ""}`,
  },
  retry: {
    waiting: (seconds, attempt) => `Reintento ${attempt} en ${seconds} s`,
    running: (attempt) => `Reintento ${attempt} en curso…`,
  },
};

export const usage: Messages["usage"] = {
  chat: "Este chat:",
  tokens: (input, output) => `${compact(input)} tokens de entrada · ${compact(output)} de salida`,
  cached: (cached, input) => `${percent(cached, input)} en caché`,
  context: (used, window) => `${percent(used, window)} del contexto`,
  contextSize: (used) => `${compact(used)} en contexto`,
  cost: (amount, isPartial) => `${isPartial ? "al menos " : ""}${dollars(amount)}`,
  detail: (input, cached, output) =>
    `${count(input, "token")} de entrada (${exact(cached)} en caché), ${count(output, "token")} de salida.`,
  contextDetail: (used, window) => `El contexto contiene ${exact(used)}${window ? ` de ${exact(window)}` : ""} tokens.`,
};
