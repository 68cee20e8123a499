// Shows the OpenAPI schema with Swagger UI, which the page has loaded from this server.

const reference = document.getElementById("reference");
const csrfToken = document.querySelector('meta[name="csrf-token"]')?.getAttribute("content");

Reflect.get(
  window,
  "SwaggerUIBundle",
)({
  domNode: reference,
  url: reference?.dataset.schema,
  validatorUrl: null,
  syntaxHighlight: false,
  defaultModelsExpandDepth: -1,
  /** @param {{headers: Record<string, unknown>}} request */
  requestInterceptor(request) {
    request.headers["X-CSRFToken"] = csrfToken;
    return request;
  },
});
