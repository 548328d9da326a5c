import { apiRoute } from '@/server/flows/api-route'

export const GET = apiRoute('GET /api/health', () => ({ status: 'ok' }) as const)
