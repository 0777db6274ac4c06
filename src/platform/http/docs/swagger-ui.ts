// How Swagger UI shows /docs. These functions are sent to the browser as text, so they can use nothing around them.

/** The part of Immutable.js that is used here. */
interface Collection {
  size: number;
  get(key: string): Collection;
  getIn(path: string[]): string | undefined;
  set(key: string, value: Collection): Collection;
  map(change: (item: Collection) => Collection): Collection;
  filter(keep: (item: Collection) => boolean): Collection;
}

declare const document: { querySelector(selector: string): object | null };

export const DOCS_PAGE = {
  docExpansion: "list" as const,
  layout: "BaseLayout",
  filter: true,
  fn: {
    /** Swagger UI's own search looks only at the headings. */
    opsFilter: (groups: Collection, phrase: string): Collection =>
      groups
        .map((group) =>
          group.set(
            "operations",
            group.get("operations").filter((route) => {
              const fields = [
                ["method"],
                ["path"],
                ["operation", "summary"],
                ["operation", "description"],
                ["operation", "operationId"],
              ];
              const text = fields
                .map((field) => route.getIn(field))
                .join(" ")
                .toLowerCase();
              return phrase
                .toLowerCase()
                .split(" ")
                .every((word) => text.includes(word));
            }),
          ),
        )
        .filter((group) => group.get("operations").size > 0),
  },
  onComplete: (): void => {
    Object.assign(document.querySelector(".operation-filter-input") ?? {}, {
      placeholder: "Search the routes",
      ariaLabel: "Search the routes",
    });
  },
};
