/** The methods that have a route, as the `Allow` header lists them. */
export const METHODS: string = 'POST';
