export interface HttpRequest {
  method: "GET" | "POST";
  url: string;
  headers: Record<string, string>;
  body?: string;
  signal?: AbortSignal;
}

export interface HttpResponse {
  status: number;
  contentType?: string;
  body: AsyncIterable<string>;
}

/** The client's only network dependency. It is injected so that Node can avoid loading `fetch`. */
export type HttpTransport = (request: HttpRequest) => Promise<HttpResponse>;
