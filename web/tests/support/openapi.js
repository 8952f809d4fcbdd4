import openapi from '../../../openapi/openapi.json' with { type: 'json' };

/** The words that the API's document lists for an open set, such as the error codes. */
export const knownWords = (schema) => openapi.components.schemas[`Known${schema}`].enum;
